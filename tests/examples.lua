-- Runs the examples that the manual and the help show, as a reader would: in a folder that holds projects/.

local lu = require "luaunit"
local support = require "support"

local examples = {}

function examples.folder()
    local folder = support.folder()
    assert(os.execute(("cp -R projects %s"):format(support.quote(folder))))
    return folder
end

-- The fenced blocks of a Markdown page, each as { language, line, text }.
function examples.blocks(page)
    local blocks, open, number = {}, nil, 0
    for line in page:gmatch "([^\n]*)\n" do
        number = number + 1
        local indent, language = line:match "^( *)```(%w*)"
        if open and indent then
            open = nil
        elseif open then
            open.text = open.text .. line:sub(open.indent + 1) .. "\n"
        elseif indent then
            open = { language = language, line = number, text = "", indent = #indent }
            blocks[#blocks + 1] = open
        end
    end
    return blocks
end

-- Runs Lua with the globals `coincide`, `project` and `report`. A report script is run through to its end.
function examples.run_lua(code, folder, place)
    local script = support.file("example.lua", "report = coincide.document(); " .. code)
    local result = support.run { "run", script, "projects/interviews", folder = folder }
    lu.assertEquals(result.status, 0, ("%s: %s"):format(place, result.err))
    return result.out
end

local function lines_of(text)
    local lines = {}
    for line in text:gsub("%s+$", ""):gmatch "([^\n]*)\n?" do
        lines[#lines + 1] = line:gsub("%s+$", "")
    end
    return lines
end

-- Whether the real lines from `at` on are the shown ones from `from` on, where "..." stands for any number.
local function lines_match(shown, real, from, at)
    if not shown[from] then
        return not real[at]
    elseif shown[from]:find "^%s*%.%.%.$" then
        return lines_match(shown, real, from + 1, at)
            or real[at] ~= nil and lines_match(shown, real, from, at + 1)
    end
    return shown[from] == real[at] and lines_match(shown, real, from + 1, at + 1)
end

function examples.output_matches(shown, real)
    return lines_match(lines_of(shown), lines_of(real), 1, 1)
end

-- The commands of a transcript, each as { line, input, shown }. What follows a REPL's prompt is its input.
local function commands_of(transcript)
    local commands, last = {}, nil
    for line in transcript:gsub("\\\n", ""):gmatch "([^\n]*)\n" do
        local typed = last and last.line:find "^coincide repl" and line:match "^>>? (.*)"
        if line:find "^%$ " then
            last = { line = line:sub(3), input = "", shown = "" }
            commands[#commands + 1] = last
        elseif typed then
            last.input = last.input .. typed .. "\n"
        elseif last then
            last.shown = last.shown .. line .. "\n"
        end
    end
    return commands
end

-- Runs each command that calls the program. It must print what is shown or, where nothing is, succeed.
function examples.run_console(transcript, folder, place)
    for _, command in ipairs(commands_of(transcript)) do
        if ("|" .. command.line):find "[|&;] *coincide " then
            local line = ("PATH=%s:$PATH; exec 2>&1; %s"):format(support.quote(support.build), command.line)
            local result = support.shell(line, { folder = folder, input = command.input })
            local as_shown = examples.output_matches(command.shown, result.out)
            local ok = as_shown and command.shown:find "%S"
                or not command.shown:find "%S" and result.status == 0
            lu.assertEvalToTrue(ok, ("%s: `%s` printed:\n%s"):format(place, command.line, result.out))
        end
    end
end

-- Runs a page's blocks in order, in one folder. One that opens with a file's name in a comment, such as
-- `-- weak.lua` or `# study/project.yaml`, is saved there for the commands that follow.
function examples.run_page(page, name)
    local folder = examples.folder()
    for _, block in ipairs(examples.blocks(page)) do
        local place = name .. ":" .. block.line
        local file = block.text:match "^[-#]+ ([%w_][%w_/-]*%.%a+)\n"
        if file then
            support.write(folder .. "/" .. file, block.text)
        end
        if block.language == "lua" then
            examples.run_lua(block.text, folder, place)
        elseif block.language == "console" then
            examples.run_console(block.text, folder, place)
        end
    end
end

return examples
