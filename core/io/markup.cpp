#include "core/io/markup.h"

#include <fmt/core.h>
#include <glm/glm.hpp>

namespace ashlar {
namespace {

constexpr double kLetterWidth = 0.58;

std::string paint(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue, colour.alpha);
}

std::string label(glm::dvec2 at, const std::string& words, bool isUpright = false) {
  return fmt::format(R"svg(<text transform="translate({:.2f} {:.2f}) rotate({})">{}</text>)svg", at.x, at.y,
                     isUpright ? -90 : 0, escaped(words));
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const bool isSpecial = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
    safe += isSpecial ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  }
  return safe;
}

std::string svgOf(const Plan& plan, const Drawing& drawing, double textShare) {
  auto [x, y] = drawing.bounds();
  const double size = textShare * std::max(x.length(), y.length());
  const auto fits = [&](const std::string& words, Metres room) {
    return kLetterWidth * size * static_cast<double>(words.size()) < room;
  };
  x = x.grown(3 * size);
  y = y.grown(3 * size);
  std::string svg = fmt::format(
      R"(<svg viewBox="{:.2f} {:.2f} {:.2f} {:.2f}" font-size="{:.3f}" text-anchor="middle" dominant-baseline="central">)",
      x.start, y.start, x.length(), y.length(), size);
  std::string labels;
  for (const Drawing::Area& area : drawing.areas) {
    const bool isLine = std::min(area.x.length(), area.y.length()) < kSlack;
    const std::string title =
        area.subject ? fmt::format("<title>{} {}</title>", escaped(idOf(plan, *area.subject)), escaped(area.text)) : "";
    svg += fmt::format(
        R"(<path d="M{:.2f} {:.2f}H{:.2f}V{:.2f}H{:.2f}Z" fill="{}" stroke="{}" stroke-width="{:.3f}">{}</path>)",
        area.x.start, area.y.start, area.x.end, area.y.end, area.x.start, paint(area.fill), paint(area.border),
        size * (isLine ? 0.25 : 0.05), title);
    if (!area.text.empty() && fits(area.text, area.x.length()) && size < area.y.length())
      labels += label({area.x.centre(), area.y.centre()}, area.text);
  }
  for (const Drawing::Dimension& dimension : drawing.dimensions) {
    const glm::dvec2 along = glm::normalize(dimension.to - dimension.from);
    if (!fits(dimension.text, glm::distance(dimension.from, dimension.to))) continue;
    labels += label(((dimension.from + dimension.to) / 2.0) + (1.2 * size * glm::dvec2(along.y, -along.x)),
                    dimension.text, along.x == 0);
  }
  return svg + labels + "</svg>";
}

std::string htmlOf(const DataTable& table) {
  std::string html = "<table><tr>";
  for (const std::string_view column : table.columns) html += fmt::format("<th>{}</th>", escaped(column));
  for (const DataTable::Row& row : table.rows) {
    html += "</tr>\n<tr>";
    for (const Cell& cell : row.cells)
      html += fmt::format("<td{}>{}</td>", std::holds_alternative<double>(cell) ? " class=\"number\"" : "",
                          escaped(textOf(cell)));
  }
  return html + "</tr></table>\n";
}

}  // namespace ashlar
