# A `number`, with a trap for a known mistake.
id: dilution
kind: exercise
topic: chemistry
title: Dilute a solution
params:
  stock: randint(2, 9)
  taken: 5 * randint(2, 8)
  added: 10 * randint(5, 20)
prompt: You add <<added>> mL of water to <<taken>> mL of a <<stock>> M solution. What is its molarity now?
answer:
  type: number
  value: stock * taken / (taken + added)
  unit: M
  traps:
    - value: stock * taken / added
      feedback: Divide by the whole volume, not by the water alone.
solution: The solute is now in <<taken + added>> mL, which gives <<stock * taken / (taken + added)>> M.
