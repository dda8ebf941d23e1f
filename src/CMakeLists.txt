# One library for each layer. Each may use only those before it.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARGN})
  if(FLAGFALL_SANITIZE AND NOT name STREQUAL "ui")
    target_compile_options(${name} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

add_layer(clock)
add_layer(notation clock)
add_layer(app notation)
add_layer(ui app imgui qrcodegen)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(
  OUTPUT ${generated}/font_data.cpp ${generated}/icons.h
  COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/cmake/fonts.py ${NODE_MODULES} ${CMAKE_CURRENT_SOURCE_DIR}/ui/icons.txt ${generated}
  DEPENDS ${PROJECT_SOURCE_DIR}/cmake/fonts.py ${PROJECT_SOURCE_DIR}/package-lock.json ui/icons.txt
  COMMENT "Subsetting the fonts")
target_sources(ui PRIVATE ${generated}/font_data.cpp ${generated}/icons.h)
target_include_directories(ui SYSTEM PUBLIC ${generated})
set_source_files_properties(ui/screens/help.cpp PROPERTIES COMPILE_DEFINITIONS FLAGFALL_VERSION="${PROJECT_VERSION}")
