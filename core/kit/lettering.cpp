#include "core/kit/lettering.h"

#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;

constexpr float kLetterPitch = 1.05F;
constexpr float kLeastRise = 0.004F;  // lower letters would flicker against their ground

struct Glyph {
  char letter;
  std::string_view strokes;  ///< on a grid of 0 to 6 across and 0 to 8 up, as digit pairs; a space lifts the chisel
};

// clang-format off
constexpr auto kGlyphs = std::to_array<Glyph>({
    {'A', "0038 3860 1353"},        {'B', "0008 0848575544 0444 4463615000"},  {'C', "6758180602105061"},
    {'D', "0008 084866624000"},     {'E', "0008 0868 0444 0060"},              {'F', "0008 0868 0444"},
    {'G', "67581806021050616434"},  {'H', "0008 6068 0464"},                   {'I', "3038"},
    {'J', "5851402011"},            {'K', "0008 0368 2560"},                   {'L', "0008 0060"},
    {'M', "0008 0832 3268 6860"},   {'N', "0008 0860 6068"},                   {'O', "30506266583818060210 1030"},
    {'P', "0008 084867654404"},     {'Q', "30506266583818060210 1030 3360"},   {'R', "0008 084867654404 3460"},
    {'S', "011050616354140507185867"}, {'T', "3038 0868"},                     {'U', "08021120405162 6268"},
    {'V', "0830 3068"},             {'W', "0810 1036 3650 5068"},              {'X', "0068 0860"},
    {'Y', "0834 6834 3430"},        {'Z', "0868 6800 0060"},                   {'0', "30506266583818060210 1030"},
    {'1', "3038 3816"},             {'2', "0718586765 6500 0060"},             {'3', "071858676554 2454 546361501001"},
    {'4', "5058 5802 0262"},        {'5', "6808 0804 04546361501001"},         {'6', "675818060110506163541403"},
    {'7', "0868 6820"},             {'8', "1405071858676554 1454 1403011050616354"},
    {'9', "011050626758180705145465"}, {'&', "601617283847460301103063"},      {'-', "1454"},
    {'.', "3031"},                  {',', "3220"},                             {'\'', "3836"},
    {' ', ""},
});
// clang-format on

const Glyph* glyphOf(char letter) {
  const char capital = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  const auto* found = std::ranges::find(kGlyphs, capital, &Glyph::letter);
  return found == kGlyphs.end() ? nullptr : found;
}

}  // namespace

bool canCarve(char letter) { return glyphOf(letter) != nullptr; }

float letteringWidth(std::string_view text) { return kLetterPitch * static_cast<float>(text.size()); }

void lettering(MeshWriter& out, const Surface& surface, std::string_view text, float baseline, float size, float z) {
  if (!out.shows(Lod::Full)) return;
  const float unit = size / 8;
  vec2 origin(size * (((kLetterPitch - letteringWidth(text)) / 2) - 0.375F), baseline);
  for (const char letter : text) {
    std::string_view strokes = canCarve(letter) ? glyphOf(letter)->strokes : "";
    while (!strokes.empty()) {
      const std::string_view stroke = strokes.substr(0, strokes.find(' '));
      strokes.remove_prefix(std::min(strokes.size(), stroke.size() + 1));
      std::vector<vec2> line;
      for (std::size_t i = 0; i + 1 < stroke.size(); i += 2)
        line.push_back(origin + (vec2(stroke[i] - '0', stroke[i + 1] - '0') * unit));
      stem(out, surface, line, 1.3F * unit, z, std::max(kLeastRise, 0.6F * unit));
    }
    origin.x += kLetterPitch * size;
  }
}

}  // namespace ashlar
