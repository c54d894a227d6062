"""What the types `number`, `integer` and `array` share."""
