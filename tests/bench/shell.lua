-- Files and processes for the benchmarks.

local shell = {}

function shell.quote(word)
    return "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
end

-- Runs `pattern` with the words quoted into it, and raises if it fails.
function shell.run(pattern, ...)
    local words = { ... }
    for i, word in ipairs(words) do
        words[i] = shell.quote(word)
    end
    local command = pattern:format(table.unpack(words))
    assert(os.execute(command), "failed: " .. command)
end

-- The file's bytes, or nil if there is no such file.
function shell.read(path)
    local file <close> = io.open(path, "rb")
    return file and file:read "a"
end

function shell.write(path, bytes)
    local file <close> = assert(io.open(path, "wb"))
    assert(file:write(bytes))
end

function shell.make_folder(path)
    shell.run("mkdir -p %s", path)
end

-- Turns a folder into an archive.
function shell.zip(folder, path)
    shell.run("(cd %s && zip -q -1 -r - .) > %s && rm -r %s", folder, path, folder)
end

return shell
