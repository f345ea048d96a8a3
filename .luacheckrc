std = "lua54"
max_line_length = 110
exclude_files = { "build/" }
self = false

-- The globals that `coincide run` gives a script.
files["projects/"] = { read_globals = { "coincide", "project" } }

-- Annotations declare functions without bodies.
files["lua/types/"] = { unused_args = false }
