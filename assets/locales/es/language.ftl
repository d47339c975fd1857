language-name = Español
language-tags = es
