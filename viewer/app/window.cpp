#include "viewer/app/window.h"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "core/base/error.h"
#include "viewer/panels/theme.h"
#include "viewer/render/gl.h"

namespace ashlar {
namespace {

constexpr glm::vec2 kUsualSize{1500, 920};
constexpr glm::ivec2 kSmallestSize{800, 480};

std::string lastError() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "no reason given";
}

std::shared_ptr<void> startGlfw() {
  if (glfwInit() == GLFW_FALSE)
    throw InputError("cannot open a window ({}); with no display, use `ashlar shot -o OUT.png`", lastError());
  return {nullptr, [](void*) { glfwTerminate(); }};
}

glm::ivec2 sizeThatFits() {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return kUsualSize;
  glm::ivec2 room;
  glm::vec2 scale;
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
  glfwGetMonitorContentScale(monitor, &scale.x, &scale.y);
  return glm::min(glm::ivec2(kUsualSize * scale), room);
}

GLFWwindow* createWindow(glm::ivec2 size) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "ashlar");  // as the desktop entry has it
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  GLFWwindow* window = glfwCreateWindow(size.x, size.y, "Ashlar", nullptr, nullptr);
  if (window == nullptr) throw InputError("cannot create a graphics context ({}). {}", lastError(), gl::kNoGlMend);
  return window;
}

/// Notes that something happened, for any GLFW callback.
template <class... Details>
Events& noted(GLFWwindow* window, Details... /*details*/) {
  auto& events = *static_cast<Events*>(glfwGetWindowUserPointer(window));
  events.any = true;
  return events;
}

template <class... Details>
void note(GLFWwindow* window, Details... /*details*/) {
  noted(window);
}

/// The UI toolkit can miss a key that goes down and up within one slow frame, so it hears of that release a frame
/// later.
void noteKey(GLFWwindow* window, int key, int scancode, int action, int modifiers) {
  Events& events = noted(window);
  const bool isTyping = key >= 0 && key < GLFW_KEY_LEFT_SHIFT;
  if (action == GLFW_RELEASE && isTyping && std::ranges::count(events.keys, key, &KeyPress::key) > 0) {
    events.tappedKeys.push_back(key);
    return;
  }
  if (action == GLFW_PRESS)
    events.keys.push_back({key, (modifiers & GLFW_MOD_CONTROL) != 0, (modifiers & GLFW_MOD_SHIFT) != 0});
  ImGui_ImplGlfw_KeyCallback(window, key, scancode, action, modifiers);
}

}  // namespace

Window::Window(std::optional<glm::ivec2> size, std::optional<float> uiScale)
    : library_(startGlfw()),
      window_(createWindow(size ? *size : sizeThatFits()), glfwDestroyWindow),
      chosenScale_(uiScale) {
  glfwSetWindowSizeLimits(window_.get(), kSmallestSize.x, kSmallestSize.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwMakeContextCurrent(window_.get());
  gl::load(glfwGetProcAddress);
  glfwSwapInterval(1);
  listen();

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigInputTextCursorBlink = false;  // nothing moves at rest
  ImGui_ImplGlfw_InitForOpenGL(window_.get(), true);  // passes each event on to the callbacks already there
  glfwSetKeyCallback(window_.get(), noteKey);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

void Window::listen() {
  GLFWwindow* window = window_.get();
  glfwSetWindowUserPointer(window, &events_);
  glfwSetCursorPosCallback(window, note);
  glfwSetCursorEnterCallback(window, note);
  glfwSetMouseButtonCallback(window, note);
  glfwSetScrollCallback(window, note);
  glfwSetWindowFocusCallback(window, note);
  glfwSetWindowRefreshCallback(window, note);
  glfwSetFramebufferSizeCallback(window, note);
  glfwSetWindowContentScaleCallback(window, note);
  glfwSetCharCallback(window,
                      [](GLFWwindow* from, unsigned letter) { noted(from).typed += static_cast<char32_t>(letter); });

  glfwSetWindowCloseCallback(window, [](GLFWwindow* from) { noted(from).isCloseAsked = true; });
  glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
    if (count > 0) noted(from).droppedFile = *paths;
  });
}

glm::ivec2 Window::size() const {
  glm::ivec2 points;
  glfwGetWindowSize(window_.get(), &points.x, &points.y);
  return points;
}

void Window::setTitle(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_.get(), title.c_str());
}

Events Window::takeEvents() {
  keysToRelease_ = events_.tappedKeys;
  return std::exchange(events_, {});
}

void Window::releaseTappedKeys() {
  for (const int key : std::exchange(keysToRelease_, {}))
    ImGui_ImplGlfw_KeyCallback(window_.get(), key, glfwGetKeyScancode(key), GLFW_RELEASE, 0);
}

Events Window::pollEvents() {
  glfwPollEvents();
  return takeEvents();
}

bool Window::hasEvents() const {
  glfwPollEvents();
  return events_.any;
}

Events Window::waitForEvents() {
  while (!events_.any && !isWoken_.exchange(false)) glfwWaitEvents();
  return takeEvents();
}

void Window::wake() {
  isWoken_ = true;
  glfwPostEmptyEvent();
}

void Window::followScale() {
  // Some platforms count the window in pixels and some in points; the monitor's scale covers both.
  float monitorScale = 1;
  int points = 0;
  int pixels = 0;
  glfwGetWindowContentScale(window_.get(), &monitorScale, nullptr);
  glfwGetWindowSize(window_.get(), &points, nullptr);
  glfwGetFramebufferSize(window_.get(), &pixels, nullptr);
  const float pixelsPerPoint = points > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(points) : 1;
  const glm::vec2 scale(chosenScale_.value_or(monitorScale / pixelsPerPoint), pixelsPerPoint);
  if (std::exchange(appliedScale_, scale) == scale) return;
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  applyTheme(scale.x, pixelsPerPoint);
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

void Window::beginFrame() {
  followScale();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
}

void Window::endFrame() {
  ImGui::Render();
  releaseTappedKeys();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  const ImVec4 panel = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
  glClearColor(panel.x, panel.y, panel.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(window_.get());
}

}  // namespace ashlar
