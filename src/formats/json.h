#pragma once

#include "formats/sourcefile.h"

#include <vector>

// A JSON value that points into its file's bytes. Keys keep their order and numbers their spelling.
struct Json
{
    enum class Kind : char {
        Null,
        Bool,
        Number,
        String,
        Array,
        Object,
        Cells, // A long array of whole numbers, left as the text between its brackets.
    };

    std::string_view key; // Under which its parent holds it.
    std::string_view text;
    std::vector<Json> items;
    int offset = 0; // In the file.
    Kind kind = Kind::Null;

    static Json parse(SourceFile &file);

    const Json *find(std::string_view member) const; // Null if it is absent or null.
    bool isScalar() const { return kind == Kind::Bool || kind == Kind::Number || kind == Kind::String; }
    QByteArray markup() const;
};

QByteArray jsonString(std::string_view utf8);
