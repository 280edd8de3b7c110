from tests.installing import HAS_OPENSPIEL

collect_ignore = [] if HAS_OPENSPIEL else ["test_openspiel.py"]
