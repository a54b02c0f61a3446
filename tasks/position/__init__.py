"""The position test: how an answer's place in a prompt changes the chance that it is found."""
