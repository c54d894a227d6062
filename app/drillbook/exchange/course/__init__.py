"""A bank as the files of a course: each item's YAML and id, and `course.yaml`."""
