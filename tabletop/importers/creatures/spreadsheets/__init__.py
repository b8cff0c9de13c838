"""Spreadsheets. `tables` reads rows of text, which come from CSV or from `workbooks`."""
