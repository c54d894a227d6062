"""The life of an attempt. The only writer of attempts, answers and reviews."""
