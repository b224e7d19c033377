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
target_link_libraries(core_tests PRIVATE TBB::tbb)
gtest_discover_tests(core_tests DISCOVERY_TIMEOUT 60)

ashlar_test_program(plan_digests plan_digests.cpp)

ashlar_test_program(fuzz EXCLUDE_FROM_ALL fuzz.cpp)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)

if(ASHLAR_VIEWER)
  find_library(ASSIMP_LIBRARY assimp REQUIRED)
  find_library(TINYGLTF_LIBRARY tinygltf REQUIRED)
  file(GLOB viewer_sources CONFIGURE_DEPENDS viewer/*.cpp)
  ashlar_test_suite(viewer_tests ${viewer_sources})
  target_link_libraries(viewer_tests PRIVATE ashlar_viewer ${ASSIMP_LIBRARY} ${TINYGLTF_LIBRARY})
  gtest_discover_tests(viewer_tests TEST_FILTER -Viewer.* DISCOVERY_TIMEOUT 60)
  add_test(NAME Viewer COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset"
                               $<TARGET_FILE:viewer_tests> --gtest_filter=Viewer.*)

  ashlar_test_program(monkey monkey.cpp)
  target_link_libraries(monkey PRIVATE ashlar_viewer)
  add_test(NAME Monkey COMMAND monkey 200 1)

  foreach(way deb find_package FetchContent)
    add_test(NAME Packaging.${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging ${way} ${PROJECT_BINARY_DIR})
  endforeach()
  # Both write the build's install manifest.
  set_tests_properties(Packaging.deb Packaging.find_package PROPERTIES RESOURCE_LOCK manifest)

  # Never built here: this only gives the linter its flags.
  ashlar_test_program(example EXCLUDE_FROM_ALL example/example.cpp)

  ashlar_test_program(bench bench/bench.cpp bench/commands.cpp bench/frames.cpp)
  target_link_libraries(bench PRIVATE ashlar_viewer)

  foreach(target viewer_tests bench)
    add_dependencies(${target} ashlar)
    target_compile_definitions(${target} PRIVATE ASHLAR_PROGRAM="$<TARGET_FILE:ashlar>")
  endforeach()
endif()
