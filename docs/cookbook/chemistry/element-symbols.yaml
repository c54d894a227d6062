# `match` pairs each left side with a right side, among decoys.
id: element-symbols
kind: recall
topic: chemistry
title: Symbols of the elements
prompt: Match each element with its symbol.
answer:
  type: match
  pairs:
    - {left: Sodium, right: Na}
    - {left: Potassium, right: K}
    - {left: Tin, right: Sn}
  decoys: [S, P, Ti]
