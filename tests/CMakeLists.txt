find_package(benchmark REQUIRED)
add_executable(engine_bench EXCLUDE_FROM_ALL bench/engine_bench.cpp)
target_include_directories(engine_bench PRIVATE .)
target_link_libraries(engine_bench PRIVATE app benchmark::benchmark_main)

if(NOT FLAGFALL_SANITIZE)
  return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp clock/*.cpp notation/*.cpp app/*.cpp ui/*.cpp)
add_executable(native_tests ${sources})
target_include_directories(native_tests PRIVATE .)
target_link_libraries(native_tests PRIVATE ui GTest::gmock_main rapidcheck)
target_compile_definitions(native_tests PRIVATE TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_precompile_headers(native_tests PRIVATE <gmock/gmock.h> <rapidcheck.h> <chrono> <expected> <span> <variant>)
target_compile_options(native_tests PRIVATE -Wno-deprecated-declarations) # RapidCheck uses std::aligned_storage
set_source_files_properties(support/audit.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
gtest_discover_tests(native_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
  PROPERTIES ENVIRONMENT "RC_PARAMS=seed=2027 max_success=150")

foreach(name reader store)
  add_executable(${name}_fuzz fuzz/${name}_fuzz.cpp)
  target_link_libraries(${name}_fuzz PRIVATE app)
  target_compile_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
  target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
endforeach()
