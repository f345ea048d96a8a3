-- What the suites share: scratch files, and running the program as a user would.

local lu = require "luaunit"

local support = {}

function support.quote(word)
    return "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
end

function support.read(path)
    local file <close> = assert(io.open(path, "rb"))
    return file:read "a"
end

function support.exists(path)
    local file <close> = io.open(path, "rb")
    return file ~= nil
end

local function first_line_of(command)
    local pipe <close> = assert(io.popen(command))
    return pipe:read "l"
end

support.root = first_line_of "pwd"
support.build = first_line_of("cd " .. support.quote(os.getenv "COINCIDE_BUILD" or "build") .. " && pwd")
support.program = support.build .. "/coincide"
support.sanitized = os.getenv "COINCIDE_SANITIZED" ~= nil

local scratch, folders = first_line_of "mktemp -d", 0

function support.write(path, bytes)
    assert(os.execute("mkdir -p " .. support.quote(path:match "^(.*)/")))
    local file <close> = assert(io.open(path, "wb"))
    assert(file:write(bytes))
    return path
end

-- A new scratch folder that holds the given { [name] = bytes }.
function support.folder(files)
    folders = folders + 1
    local folder = scratch .. "/" .. folders
    assert(os.execute("mkdir " .. support.quote(folder)))
    for name, bytes in pairs(files or {}) do
        support.write(folder .. "/" .. name, bytes)
    end
    return folder
end

-- The path of a new scratch file.
function support.file(name, bytes)
    return support.folder { [name] = bytes } .. "/" .. name
end

function support.clean_up()
    os.execute("rm -rf " .. support.quote(scratch))
end

-- Runs a shell command, with { input =, folder = } optional, and returns { status, out, err }.
function support.shell(command, how)
    how = how or {}
    local input = how.input and support.file("input", how.input) or "/dev/null"
    local errors = scratch .. "/stderr"
    local folder = support.quote(how.folder or ".")
    local pipe = assert(io.popen(("(cd %s && %s\n) <%s 2>%s"):format(folder, command, input, errors)))
    local out = pipe:read "a"
    local _, ended_by, status = pipe:close()
    local err = support.read(errors)
    lu.assertNotStrContains(err, "Sanitizer")
    lu.assertNotStrContains(err, "runtime error:")
    return { status = ended_by == "signal" and 128 + status or status, out = out, err = err }
end

-- The shell command for the program: the arguments in order, and `env` as "NAME=value ...".
function support.command(arguments)
    local words = { "env", arguments.env or "", support.quote(support.program) }
    for _, argument in ipairs(arguments) do
        words[#words + 1] = support.quote(argument)
    end
    return table.concat(words, " ")
end

-- support.run { "agree", path, input = "...", folder = "...", env = "NO_COLOR=1" }
function support.run(arguments)
    return support.shell(support.command(arguments), arguments)
end

function support.assert_says(text, ...)
    for _, words in ipairs { ... } do
        lu.assertStrContains(text, words)
    end
end

-- Asserts that a call raises an error with all the given words, and returns the message.
function support.assert_fails(call, ...)
    local ok, message = pcall(call)
    lu.assertFalse(ok, "an error was expected")
    support.assert_says(message, ...)
    return message
end

return support
