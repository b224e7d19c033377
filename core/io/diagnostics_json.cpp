#include "core/io/diagnostics_json.h"

#include <nlohmann/json.hpp>

#include "core/inspect/diagnostics.h"
#include "core/io/settings_json.h"

namespace ashlar {

std::string diagnosticsText(const Plan& plan, const Model& model) {
  using Json = nlohmann::ordered_json;
  std::string text = "{\n  \"format\": \"ashlar-diagnostics\",\n  \"version\": 1";
  for (const Diagnostic& diagnostic : diagnostics()) {
    const DataTable table = diagnostic.tabulate(plan, model);
    text += fmt::format(",\n  \"{}\": [", diagnostic.name);
    for (const DataTable::Row& row : table.rows) {
      Json entry;
      for (std::size_t i = 0; i < row.cells.size(); ++i) {
        entry[std::string(table.columns[i])] =
            std::visit([](const auto& cell) { return toJson(SettingValue(cell)); }, row.cells[i]);
      }
      text.append("\n    ")
          .append(entry.dump(-1, ' ', false, Json::error_handler_t::replace))
          .append(&row == &table.rows.back() ? "\n  " : ",");
    }
    text += ']';
  }
  return text + "\n}\n";
}

}  // namespace ashlar
