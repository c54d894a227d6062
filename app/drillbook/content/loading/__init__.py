"""From YAML files to checked items and courses."""
