#include "editor/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>

namespace {

class EditorStyle : public QProxyStyle
{
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    // Fusion outlines a check box in a darker shade of the window, which a dark window does not have.
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
            return;
        painter->save();
        painter->setPen(option->palette.color(option->state & State_HasFocus ? QPalette::Highlight
                                                                             : QPalette::PlaceholderText));
        painter->setRenderHint(QPainter::Antialiasing, element == PE_IndicatorRadioButton);
        if (element == PE_IndicatorRadioButton)
            painter->drawEllipse(QRectF(option->rect).adjusted(1, 1, -1, -1));
        else
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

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
        const QString color =
            QApplication::palette().color(group, state == QIcon::On ? QPalette::Link : QPalette::Text).name();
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

} // namespace

// Dark and neutral, so that the level's colours are the ones that stand out.
void applyTheme()
{
    QApplication::setStyle(new EditorStyle);
    QPalette palette(QColor(0x3a3e47), QColor(0x2d3037));
    palette.setColor(QPalette::Base, QColor(0x22242a));
    palette.setColor(QPalette::AlternateBase, QColor(0x282b31));
    palette.setColor(QPalette::Highlight, QColor(0x3d6aa8));
    palette.setColor(QPalette::Disabled, QPalette::Highlight, QColor(0x454a54));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0xffc44d));
    palette.setColor(QPalette::PlaceholderText, QColor(0x8a909c));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, QColor(0xe3e5ea));
        palette.setColor(QPalette::Disabled, role, QColor(0x747a86));
    }
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(icon("diorama"));
}

QIcon icon(const QString &name)
{
    return QIcon(new PaletteIcon(name));
}
