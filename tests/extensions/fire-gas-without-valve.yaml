# expect: no gas valve to shut
include: fire-response
objects:
  gas_heater: {is: gas_appliance, expected_in: office}
