from rlcore.session.report import Report

REPORTS: dict[str, Report] = {}
