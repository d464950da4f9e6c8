"""Widgets. They only draw state and report clicks: the rules are in engine/ and teach/."""
