---@meta coincide.core.audit

---A document's checksums. Its fields are named as in the history's table of documents.
---@class coincide.audit.Fingerprint
---@field key string Its name
---@field seen integer
---@field coded_text integer
---@field reach integer
---@field opening integer
---@field readers integer
---@field compared number The share of it that two coders read

---One coder's agreement with the others, as sums over documents; see src/audit/accord.h.
---@class coincide.audit.Accord
---@field coder string
---@field domain string? Absent for all codes together
---@field documents number
---@field segments number
---@field missed number
---@field squares number
---@field apart_documents number
---@field apart number
---@field apart_weight number
---@field apart_squares number
---@field worst string? The document in which misses most outnumber matches, if they do in any
---@field key string? Set by coincide.audit.accords

---@class coincide.audit.Likeness
---@field first string
---@field second string
---@field segments number
---@field identical number

---@class coincide.core.audit
---@field fingerprints fun(handle: any): coincide.audit.Fingerprint[] In the project's order
---@field opening fun(handle: any, document: integer, reach: integer): integer Of the text before `reach`
---@field in_use fun(handle: any): table<string, true>, table<string, true> Coders, codes with segments
---@field accords fun(handle: any, selection: table): coincide.audit.Accord[], coincide.audit.Likeness[]
---@field chances fun(before: coincide.audit.Accord, now: coincide.audit.Accord): number, number Fall, parting
---@field file_status fun(path: string): integer, integer Its size, and when it was last written
local audit = {}

return audit
