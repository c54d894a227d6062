"""LTI 1.3 Advantage: Drillbook as a tool of a learning platform. Its pages are in `web.lti`."""
