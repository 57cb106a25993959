"""The part of the export that runs inside Pyodide: in a page's worker, and at export under Node.js."""
