# A `tree` figure, whose labels hold this variant's numbers.
id: probability-tree
kind: exercise
topic: statistics
title: Read a probability tree
params:
  rain: randint(2, 4) / 10
  wet: randint(5, 8) / 10
  dry: randint(1, 3) / 10
figures:
  chances:
    tree:
      text: Weather
      branches:
        - label: <<rain>>
          text: Rain
          branches: [{label: <<wet>>, text: Late}, {label: <<1 - wet>>, text: On time}]
        - label: <<1 - rain>>
          text: Dry
          branches: [{label: <<dry>>, text: Late}, {label: <<1 - dry>>, text: On time}]
prompt: |
  <<chances>>

  The bus is late. How likely is it that it is raining?
answer:
  type: number
  value: rain * wet / (rain * wet + (1 - rain) * dry)
  traps:
    - {value: rain * wet, feedback: Divide by the chance that the bus is late.}
solution: It is late with chance <<rain * wet + (1 - rain) * dry>>, of which <<rain * wet>> is with rain.
