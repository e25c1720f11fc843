# expect: ends the danger gas_leak
include: first-aid
services:
  gas_leak: {is: danger}
