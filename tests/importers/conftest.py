def pytest_ignore_collect(collection_path, config):
    return True if collection_path.name == "test_samples.py" and not config.getoption("samples") else None
