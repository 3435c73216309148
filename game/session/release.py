"""The number of this release, which saves, reports and the package all carry."""

VERSION = "0.1.0"
