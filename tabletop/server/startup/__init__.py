"""Getting the data folder, the database and the log ready. Settings import from here, so this file imports nothing."""
