-- Turns the words of a command line into the values that a command's declarations describe.

local argparse = require "argparse"
local options = require "coincide.options"
local problems = require "coincide.problems"
local system = require "coincide.core.system"

local parser = {}

---@type coincide.Option
parser.HELP = { name = "help", short = "h", kind = "boolean", help = "Show this help" }

---An option's name as it is typed: `--read-by`.
---@param option coincide.Option
---@return string
function parser.flag(option)
    return "--" .. option.name:gsub("_", "-")
end

---The options that can be typed, `--help` among them. Functions and tables can come only from Lua.
---@param command coincide.Command
---@return coincide.Option[]
function parser.options(command)
    local typed = {}
    for _, option in ipairs(options.join(command.options, { parser.HELP })) do
        if option.kind ~= "function" and option.kind ~= "table" then
            typed[#typed + 1] = option
        end
    end
    return typed
end

---@param command coincide.Command
---@param message string
local function fail_usage(command, message)
    problems.fail("%s\nSee coincide %s --help.", message, command.name)
end

---Adds an option to an argparse parser.
---@param built any
---@param option coincide.Option
---@return any
function parser.declare(built, option)
    local names = parser.flag(option) .. (option.short and " -" .. option.short or "")
    return built:option(names):target(option.name):args(option.kind == "boolean" and 0 or 1):count "*"
end

---Splits and counts only: argparse's own checks would refuse `--help` beside a missing argument.
---@param declared coincide.Option[]
---@return any
local function splitter(declared)
    local built = argparse():add_help(false)
    built:argument("words"):args("*"):target(" ")
    for _, option in ipairs(declared) do
        parser.declare(built, option)
    end
    return built
end

---@param command coincide.Command
---@param message string From argparse
---@return string
local function reword(command, message)
    local unknown = message:match "^unknown option '(.-)'"
    if not unknown then
        return (message:gsub("^option '(.-)' requires an argument", "%1 needs a value"))
    end
    local flags = {}
    for i, option in ipairs(parser.options(command)) do
        flags[i] = parser.flag(option)
    end
    local nearest = system.nearest(unknown, flags)
    local hint = nearest and ("; did you mean %s?"):format(nearest) or ""
    if command.rest and not nearest then
        hint = "; a script's own options go after --"
    end
    return ("%s has no option %s%s"):format(command.name, unknown, hint)
end

---@param option coincide.Option
---@param typed string[] One for each time that the option was given
---@return any
local function convert(option, typed)
    local flag, values = parser.flag(option), {}
    if not option.many and #typed > 1 then
        problems.fail("%s was given %d times, but takes one value", flag, #typed)
    end
    local numeric = option.kind == "number" or option.kind == "integer"
    local commas = option.many == "commas" or option.many and option.choices
    for _, text in ipairs(typed) do
        for part in text:gmatch(commas and "%s*([^,]*[^,%s])" or ".*") do
            values[#values + 1] = numeric and tonumber(part) or part
        end
    end
    local as_typed = options.with(option, { name = flag })
    return options.check({ as_typed }, { [flag] = option.many and values or values[1] }, flag)[flag]
end

---@param command coincide.Command
---@param words string[]
---@param args table<string, any>
local function assign_arguments(command, words, args)
    for _, argument in ipairs(command.arguments) do
        local count = argument.count or 1
        if #words == 0 and (count == 1 or count == "+") and not args.help then
            fail_usage(command, ("%s needs %s: %s"):format(command.name, argument.placeholder, argument.help))
        elseif count == "+" or count == "*" then
            args[argument.name], words = words, {}
        else
            args[argument.name] = table.remove(words, 1)
        end
    end
    if words[1] and not args.help then
        fail_usage(command, ('%s does not expect "%s"'):format(command.name, words[1]))
    end
end

---@param words string[]
---@return string[] before
---@return string[] after
local function split_at_dashes(words)
    for i, word in ipairs(words) do
        if word == "--" then
            return table.move(words, 1, i - 1, 1, {}), table.move(words, i + 1, #words, 1, {})
        end
    end
    return words, {}
end

---`--min -0.2` as `--min=-0.2`, since argparse takes a negative number for an option.
---@param words string[]
---@return string[]
local function attach_negatives(words)
    local attached = {}
    for _, word in ipairs(words) do
        if word:find "^%-%.?%d" and (attached[#attached] or ""):find "^%-%-[^=]+$" then
            attached[#attached] = attached[#attached] .. "=" .. word
        else
            attached[#attached + 1] = word
        end
    end
    return attached
end

---The arguments and options by their Lua names, checked, with the defaults filled in.
---@param command coincide.Command
---@param words string[] Those after the command's name
---@return table<string, any>
function parser.parse(command, words)
    local args, declared = {}, parser.options(command)
    if command.rest then
        words, args[command.rest.name] = split_at_dashes(words)
    end
    local ok, found = splitter(declared):pparse(attach_negatives(words))
    if not ok then
        fail_usage(command, reword(command, found))
    end
    for _, option in ipairs(declared) do
        local typed = found[option.name]
        if typed == 0 or type(typed) == "table" and #typed == 0 then
            args[option.name] = option.default
        else
            args[option.name] = option.kind == "boolean" or convert(option, typed)
        end
    end
    assign_arguments(command, found[" "], args)
    return args
end

return parser
