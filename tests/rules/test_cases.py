from pathlib import Path

import pytest

from tests.rules.runner import read_cases, run_case


def pytest_generate_tests(metafunc):
    folder = metafunc.config.getoption("cases") or Path(__file__).parent / "cases"
    paths = sorted(path for path in Path(folder).rglob("*") if path.suffix in (".yaml", ".yml"))
    assert paths, f"There are no .yaml files in {folder}."
    cases = [
        pytest.param(file, case, id=f"{path.stem}: {case['name']}") for path in paths for file, case in read_cases(path)
    ]
    metafunc.parametrize(("file", "case"), cases)


def test_case(file, case):
    run_case(file, case)
