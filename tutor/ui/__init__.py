"""Everything that is drawn. Importing this package loads no widgets."""
