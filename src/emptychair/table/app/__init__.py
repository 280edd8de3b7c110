"""The table in a browser's workers, under Pyodide (docs/app.md). js/ holds the other half."""
