"""Contest games as rule files. As a package, they may share names with the course's exercises."""
