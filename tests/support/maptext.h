#pragma once

#include <QByteArray>

// A small map around some content, which starts on line 2.

inline QByteArray tmxWith(const QByteArray &content, const QByteArray &size = R"(width="2" height="2")")
{
    return R"(<map version="1.10" orientation="orthogonal" tilewidth="16" tileheight="16" )" + size + ">\n"
           + content + "\n</map>\n";
}

inline QByteArray tmjWith(const QByteArray &content, const QByteArray &size = R"("width":2, "height":2)")
{
    return R"({"type":"map", "orientation":"orthogonal", "tilewidth":16, "tileheight":16, )" + size + ",\n"
           + content + "\n}\n";
}
