-- Where a document goes: which format, which file or stream, and what may not be overwritten.

local display = require "coincide.core.display"
local document = require "coincide.document"
local formats = require "coincide.formats"
local problems = require "coincide.problems"
local system = require "coincide.core.system"

local output = {}

---@type coincide.Option[]
output.options = {
    {
        name = "format",
        placeholder = "NAME",
        help = "text, markdown, html, latex, csv, xlsx or json; or a writer of your own, as FILE.lua",
    },
    {
        name = "output",
        short = "o",
        placeholder = "FILE",
        help = "Write to this file, in the format that its extension names",
    },
}

---@param path string
local function check_target(path)
    local folder = path:match "^(.+)/[^/]*$"
    if path == "" or system.kind(path) == "folder" then
        problems.fail('cannot write to "%s": name a file, such as report.html', path)
    elseif folder and system.kind(folder) ~= "folder" then
        problems.fail("cannot write %s: there is no folder %s; make it first", path, folder)
    elseif system.is_input(path) then
        problems.fail("will not overwrite %s, which is an input; choose another name for the output", path)
    end
end

---A file that returns a writer is a format of its own name.
---@param path string
local function load_writer(path)
    local chunk, failure = load(system.read(path):gsub("^\u{FEFF}", ""), "@" .. path, "t")
    local writer = (chunk or error(failure, 0))()
    if type(writer) ~= "table" then
        problems.fail("%s must return a writer, as in return { render = function(document) ... end }", path)
    end
    require("coincide").writer(path, writer)
end

---@param asked string?
---@param path string?
---@return string
local function choose_format(asked, path)
    local extension = path and path:match "[^/]%.(%w+)$"
    local named = extension and formats.of_extension(extension)
    if not asked and extension and not named then
        local advice = formats.way_to(extension)
            or "use .txt, .md, .html, .tex, .csv, .xlsx or .json, or name one with --format"
        problems.fail("cannot tell a format from the name %s; %s", path, advice)
    end
    local format = formats.resolve(asked or named or "text")
    if named and named ~= format and (formats.find(format).binary or formats.find(named).binary) then
        problems.fail("%s would not open if it held %s; change the format or the file's name", path, format)
    end
    return format
end

---The file that `-o` names; "-" is standard output.
---@param args { output: string? }
---@return string?
local function target(args)
    return args.output ~= "-" and args.output or nil
end

---Settles the format and refuses what could not be written, before any work is done.
---@param args { format: string?, output: string? }
---@return coincide.Document
function output.begin(args)
    local path = target(args)
    if args.format and args.format:find "%.lua$" then
        load_writer(args.format)
    end
    if path then
        check_target(path)
    end
    local format = choose_format(args.format, path)
    if not path and formats.find(format).binary and system.is_terminal "stdout" then
        problems.fail("a terminal cannot show %s; name a file with -o", format)
    end
    local report = document.new(nil, format)
    report.data_only = formats.find(format).data_only
    return report
end

---@param path string
---@param bytes string
local function write_file(path, bytes)
    check_target(path)
    system.write(path, bytes)
end

---@param report coincide.Document
---@param path string
---@param format string?
function output.save(report, path, format)
    write_file(path, formats.render(report, choose_format(format, path)))
end

---Writes to standard output, and raises if it did not all get there.
---@param bytes string
function output.write(bytes)
    local done, failure = io.stdout:write(bytes)
    if done then
        done, failure = io.stdout:flush()
    end
    if not done then
        problems.fail("cannot write to standard output: %s", failure)
    end
end

---@return boolean
local function wants_colour()
    return (os.getenv "NO_COLOR" or "") == "" and os.getenv "TERM" ~= "dumb"
end

---The bytes of the document that `begin` gave, for the place where they will go.
---@param report coincide.Document
---@param args { output: string? }
---@return string
function output.render(report, args)
    local format, terminal = report.format or "text", not target(args) and system.is_terminal "stdout"
    local bytes = formats.render(report, format, { colour = terminal and wants_colour() })
    -- Data formats keep users' text exactly, escape codes and all.
    return terminal and format ~= "text" and display.safe(bytes) or bytes
end

---Writes to the file that `-o` names, or else to standard output.
---@param bytes string
---@param args { output: string? }
function output.deliver(bytes, args)
    local path = target(args)
    if path then
        write_file(path, bytes)
    else
        output.write(bytes)
    end
end

---Writes a line to standard error, with users' text made harmless.
---@param text string
function output.notice(text)
    io.stderr:write(display.safe(text), "\n")
end

return output
