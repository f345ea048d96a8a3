-- Runs the suites named on the command line inside the real host. Each returns a table of tests.

package.path = "tests/?.lua;" .. package.path
local lu = require "luaunit"
local support = require "support"

local suites = {}
for i, path in ipairs(arg) do
    local name = path:gsub("^tests/", ""):gsub("%.lua$", ""):gsub("/", "_")
    suites[i] = { name, assert(dofile(path), path .. " must return its tests") }
end

-- LuaUnit classifies a failure by a pattern that is quadratic in its message, which may hold a whole page.
local classify = lu.adjust_err_msg_with_iter
function lu.adjust_err_msg_with_iter(message, ...)
    return classify(type(message) == "string" and message:sub(1, 4000) or message, ...)
end

-- LuaUnit takes its own options from `arg`.
_G.arg = {}
local runner = lu.LuaUnit.new()
runner:setOutputType "text"
runner:runSuiteByInstances(suites)
support.clean_up()

local result = runner.result
local passed, failed = result.successCount, result.notSuccessCount
print(("%d passed, %d failed, %d skipped"):format(passed, failed, result.skippedCount))
os.exit(failed == 0 and passed > 0, true)
