#include "editor/theme.h"

#include "editor/flatstyle.h"
#include "editor/focusring.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSettings>
#include <QSvgRenderer>
#include <QToolTip>

namespace {

class PaletteIcon : public QIconEngine
{
public:
    explicit PaletteIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new PaletteIcon(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QPalette::ColorRole role = mode == QIcon::Selected ? QPalette::HighlightedText
                                         : state == QIcon::On    ? QPalette::Link
                                                                 : QPalette::Text;
        const QString color = QApplication::palette().color(group, role).name();
        const QString key = m_name + color + QString::number(size.width());
        QPixmap drawn;
        if (QFile file(":/icons/" + m_name + ".svg");
            !QPixmapCache::find(key, &drawn) && file.open(QFile::ReadOnly)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            // In a thumbnail's wide place it keeps its shape and about its usual size.
            const double side =
                size.width() == size.height() ? size.width() : std::round(size.height() * 0.62);
            const QRectF square((size.width() - side) / 2, (size.height() - side) / 2, side, side);
            QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter, square);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString m_name;
};

// Both are neutral, so that the level's colours are the ones that stand out.
QPalette paletteOf(Theme theme)
{
    if (theme == Theme::System)
        return {};
    const auto pick = [theme](QRgb dark, QRgb light) { return QColor(theme == Theme::Dark ? dark : light); };
    QPalette palette(pick(0x3a3e47, 0xfafbfc), pick(0x2d3037, 0xeceef1));
    palette.setColor(QPalette::Base, pick(0x22242a, 0xffffff));
    palette.setColor(QPalette::AlternateBase, pick(0x282b31, 0xf4f5f7));
    palette.setColor(QPalette::Highlight, pick(0x3d6aa8, 0x3569b5));
    palette.setColor(QPalette::Disabled, QPalette::Highlight, pick(0x454a54, 0xa9afba));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Midlight, pick(0x444954, 0xd0d4db));
    palette.setColor(QPalette::ToolTipBase, pick(0x16171b, 0xffffff));
    palette.setColor(QPalette::Link, pick(0xffc44d, 0xa85400));
    palette.setColor(QPalette::PlaceholderText, pick(0x9aa0ac, 0x626976));
    for (const auto role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0xe3e5ea, 0x23262d));
        palette.setColor(QPalette::Disabled, role, pick(0x747a86, 0x9ba1ac));
    }
    return palette;
}

void showTheme(Theme theme)
{
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(QApplication::palette());
}

const QStringList themeNames{"system", "dark", "light"};

} // namespace

Theme chosenTheme()
{
    const qsizetype index = themeNames.indexOf(QSettings().value("window/theme").toString());
    return index < 0 ? Theme::Dark : Theme(index);
}

void chooseTheme(Theme theme)
{
    QSettings().setValue("window/theme", themeNames[int(theme)]);
    showTheme(theme);
}

void applyTheme()
{
    QApplication::setStyle(new FlatStyle);
    showTheme(chosenTheme());
    outlineFocusedViews();
    QApplication::setWindowIcon(icon("diorama"));
}

QIcon icon(const QString &name)
{
    return QIcon(new PaletteIcon(name));
}
