// Drives the viewer's panels with random clicks, drags and keys, with no window. Usage: monkey ACTIONS SEED
#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui.h>
#include <malloc.h>

#include <iostream>
#include <random>

#include "viewer/app/application.h"
#include "viewer/panels/theme.h"
#include "viewer/render/headless.h"

namespace ashlar {
namespace {

constexpr double kMostGrowth = 150;  // MB, from the first half's peak to the second's

class Monkey {
 public:
  explicit Monkey(unsigned seed) : random_(seed) { session_.pictureSize = {64, 64}; }

  void act() {
    if (session_.filing.request || chance(0.8)) {
      useControl();
    } else if (chance(0.6)) {
      constexpr std::u32string_view kLetters = U"0123456789swxrcnbhiufog";
      frame({.typed = {kLetters[random_() % kLetters.size()]}});
    } else if (chance(0.8)) {
      session_.stepHistory(chance(0.7) ? -1 : 1);
      frame();
    } else {
      frame({.keys = {{GLFW_KEY_ESCAPE, false, false}}});
    }
  }

  [[nodiscard]] std::size_t controlsUsed() const { return used_.size(); }

 private:
  bool chance(double share) { return std::bernoulli_distribution(share)(random_); }

  void frame(const Events& events = {}) {
    ImGui::NewFrame();
    application_.drawFrame(events);
    ImGui::Render();
    application_.refinePictures([] { return true; });
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
      throw std::runtime_error(fmt::format("GL error {:#x}", error));
  }

  void moveInto(const ScreenBox& box) {
    std::uniform_real_distribution<float> share(0.05F, 0.95F);
    const glm::vec2 pixel = glm::mix(box.low, box.high, glm::vec2(share(random_), share(random_)));
    ImGui::GetIO().MousePos = {pixel.x, pixel.y};
  }

  /// In the file dialog it only accepts or cancels, so that it never leaves its own folder.
  [[nodiscard]] bool mayUse(const std::string& name) const {
    return !session_.filing.request || findName(nameList("button:Save", "button:Replace it", "button:Cancel"), name);
  }

  void useControl() {
    // By kind first, so that long lists do not crowd out the rest.
    std::map<std::string, std::vector<std::pair<std::string, ScreenBox>>> kinds;
    for (const auto& control : session_.controls) {
      const std::size_t colon = control.first.find(':');
      const bool isCanvas = findName(nameList("picture", "lot", "plan", "elevation"), control.first).has_value();
      if (mayUse(control.first))
        kinds[colon == std::string::npos && !isCanvas ? "" : control.first.substr(0, colon)].emplace_back(control);
    }
    if (kinds.empty()) {
      frame();
      return;
    }
    const auto anyOf = [&](const auto& items) {
      return *std::next(items.begin(), static_cast<std::ptrdiff_t>(random_() % items.size()));
    };
    const auto [name, box] = anyOf(anyOf(kinds).second);
    used_.insert(name);
    ImGuiIO& io = ImGui::GetIO();
    bool& button = chance(0.93) ? io.MouseDown[0] : io.MouseDown[1];
    moveInto(box);
    io.MouseWheel = chance(0.1) && !session_.filing.request ? static_cast<float>(random_() % 11) - 5 : 0;
    frame();
    if (!mayUse(name)) return;
    button = true;
    frame();
    if (chance(0.35)) moveInto(box);
    frame();
    button = false;
    frame();
    frame();
  }

  std::mt19937 random_;
  Session session_{Settings{}, nullptr, {}, loadTextures(), [] {}};
  Application application_{session_};
  std::set<std::string> used_;
};

double megabytesInUse() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

bool survives(int actions, unsigned seed) {
  const HeadlessContext context;
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {900, 640};
  applyTheme(1, 1);
  io.Fonts->Build();
  Monkey monkey(seed);
  std::array<double, 2> peaks{};
  for (int action = 0; action < actions; ++action) {
    monkey.act();
    double& peak = peaks.at(action < actions / 2 ? 0 : 1);
    peak = std::max(peak, megabytesInUse());
  }
  fmt::print("{} actions on {} controls; the heap peaked at {:.0f} MB in the first half, and {:.0f} MB in the second\n",
             actions, monkey.controlsUsed(), peaks[0], peaks[1]);
  return peaks[1] < peaks[0] + kMostGrowth;
}

}  // namespace
}  // namespace ashlar

int main(int argc, char** argv) try {
  namespace fs = std::filesystem;
  const std::vector<std::string> arguments(argv, std::next(argv, argc));
  const fs::path folder = fs::temp_directory_path() / fmt::format("ashlar-monkey-{:08x}", std::random_device()());
  fs::create_directories(folder);
  fs::current_path(folder);
  setenv("XDG_CONFIG_HOME", folder.c_str(), 1);
  const bool survived =
      ashlar::survives(std::stoi(arguments.at(1)), static_cast<unsigned>(std::stoul(arguments.at(2))));
  fs::remove_all(folder);
  return survived ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "monkey: " << error.what() << '\n';
  return 1;
}
