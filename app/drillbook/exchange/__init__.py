"""Outside file formats, a folder each. Start from `importer`, `folder` and `exporter`."""
