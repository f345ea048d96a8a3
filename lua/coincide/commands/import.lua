-- coincide import: writes what was read as a project that stands alone.

local common = require "coincide.common_options"
local loading = require "coincide.model.loading"
local options = require "coincide.options"
local output = require "coincide.output"
local problems = require "coincide.problems"
local system = require "coincide.core.system"
local words = require "coincide.words"

---@param path string
---@return string
local function texts_folder(path)
    local stem = path:match("[^/]*$"):gsub("%.%a+$", "")
    return stem == "project" and "texts" or stem .. "-texts"
end

---@param args table<string, any>
local function run(args)
    local path = args.output
    if not path then
        problems.fail "import needs the name of the project file to write, as in -o study/project.yaml"
    end
    local project = loading.from_command(args)
    if system.is_input(path) then
        problems.fail("will not overwrite %s, which is an input; choose another name for the output", path)
    end
    project:save(path, { force = args.force, texts = texts_folder(path) })
    for _, skipped in ipairs(project.skipped) do
        output.notice(("Left out: %s %s."):format(words.integer(skipped.count), skipped.what))
    end
    output.notice(
        ("Wrote %s: %s by %s in %s."):format(
            path,
            words.count(project.segment_count, "segment"),
            words.count(#project.coders, "coder"),
            words.count(#project.documents, "document")
        )
    )
end

return {
    summary = "Write what was read as a project file",
    description = "Turns exports, or a project with sources, into a project file that needs none of them and "
        .. "gives the same results. The documents' texts go into a folder beside it.",
    example = "coincide import projects/interviews -o study/project.yaml",
    arguments = { { name = "inputs", placeholder = "INPUT", count = "+", help = "What was coded" } },
    options = options.join({
        { name = "output", short = "o", placeholder = "FILE", help = "The project file to write" },
        { name = "force", kind = "boolean", help = "Replace that file if it exists" },
    }, common.loading),
    document = false,
    run = run,
}
