#pragma once

#include <cstddef>
#include <ranges>
#include <utility>
#include <vector>

namespace ashlar {

/// A vector with its own index type, so that an edge's index cannot pick a tier.
template <class Index, class Row>
struct Table : std::vector<Row> {
  using std::vector<Row>::vector;

  Row& operator[](Index index) { return std::vector<Row>::operator[](static_cast<std::size_t>(index)); }
  const Row& operator[](Index index) const { return std::vector<Row>::operator[](static_cast<std::size_t>(index)); }

  Index add(Row row) {
    this->push_back(std::move(row));
    return static_cast<Index>(this->size() - 1);
  }

  [[nodiscard]] auto indices() const {
    return std::views::iota(std::size_t{0}, this->size()) |
           std::views::transform([](std::size_t i) { return static_cast<Index>(i); });
  }
};

}  // namespace ashlar
