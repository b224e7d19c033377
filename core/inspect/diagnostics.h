#pragma once

#include <variant>

#include "core/inspect/subject.h"

namespace ashlar {

using Cell = std::variant<double, std::string>;

/// A number has three decimals, unless it is whole.
std::string textOf(const Cell& cell);

struct DataTable {
  struct Row {
    std::vector<Cell> cells;
    std::optional<Subject> subject;
  };
  std::vector<std::string_view> columns;
  std::vector<Row> rows;

  /// Row numbers in order of one column, with numbers before text, or with none in the plan's order.
  [[nodiscard]] std::vector<std::size_t> orderBy(std::optional<std::size_t> column, bool ascending) const;
};

struct Diagnostic {
  std::string_view name;
  std::string_view about;
  DataTable (*tabulate)(const Plan&, const Model&);
};

/// Every table that Ashlar can give of a building.
std::span<const Diagnostic> diagnostics();

}  // namespace ashlar
