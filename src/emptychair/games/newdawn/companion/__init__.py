"""For play beside the box: the checklist, the entry pad, fixes and the quick helpers."""
