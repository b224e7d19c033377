include(GoogleTest)

function(ashlar_test_program name)
  add_executable(${name} ${ARGN})
  ashlar_target_options(${name})
  target_link_libraries(${name} PRIVATE ashlar::core)
  target_compile_definitions(${name} PRIVATE ASHLAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endfunction()

# The tests' own code runs little, and compiles in half the time unoptimised.
function(ashlar_test_suite name)
  ashlar_test_program(${name} ${ARGN})
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE GTest::gmock_main)
  ashlar_precompile(${name} <gmock/gmock.h> <nlohmann/json.hpp>)
endfunction()

file(GLOB core_sources CONFIGURE_DEPENDS core/*.cpp)
ashlar_test_suite(core_tests ${core_sources})
find_package(TBB REQUIRED)
target_link_libraries(core_tests PRIVATE TBB::tbb ${TINYGLTF_LIBRARY})
gtest_discover_tests(core_tests DISCOVERY_TIMEOUT 60)

ashlar_test_program(plan_digests plan_digests.cpp)

if(ASHLAR_VIEWER)
  file(GLOB viewer_sources CONFIGURE_DEPENDS viewer/*.cpp)
  ashlar_test_suite(viewer_tests ${viewer_sources})
  target_link_libraries(viewer_tests PRIVATE ashlar_viewer)
  gtest_discover_tests(viewer_tests TEST_FILTER -Viewer.* DISCOVERY_TIMEOUT 60)
  add_test(NAME Viewer COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset"
                               $<TARGET_FILE:viewer_tests> --gtest_filter=Viewer.*)

  ashlar_test_program(bench bench/bench.cpp)
  target_link_libraries(bench PRIVATE ashlar_viewer)

  foreach(target viewer_tests bench)
    add_dependencies(${target} ashlar)
    target_compile_definitions(${target} PRIVATE ASHLAR_PROGRAM="$<TARGET_FILE:ashlar>")
  endforeach()
endif()
