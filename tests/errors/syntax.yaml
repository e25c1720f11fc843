#> generate FILE
actions:
  cool:
    tell: First: cool it
