#include "editor/flatstyle.h"

#include "editor/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace {

constexpr int menuArrowSide = 10;

// The text's colour, thinned: a shade that stands off any ground of the palette.
QColor washOf(const QStyleOption &option, int alpha)
{
    QColor color = option.palette.color(QPalette::Active, QPalette::WindowText);
    color.setAlpha(alpha);
    return color;
}

bool showsKeyboard(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isWordedMenuButton(const QStyleOptionToolButton *button)
{
    return button && button->toolButtonStyle == Qt::ToolButtonTextBesideIcon
           && button->features & QStyleOptionToolButton::HasMenu
           && !(button->features & QStyleOptionToolButton::MenuButtonPopup);
}

void drawPlate(QPainter &painter, const QRect &rect, const QBrush &fill, const QPen &outline = Qt::NoPen)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
}

void drawFlatButton(QPainter &painter, const QStyleOption &option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool isEnabled = option.state & QStyle::State_Enabled;
    const bool isDefault = isEnabled && button && button->features & QStyleOptionButton::DefaultButton;
    const QRect rect = option.rect.adjusted(0, 1, 0, -1);
    drawPlate(painter, rect, option.palette.button(),
              showsKeyboard(option) ? option.palette.color(QPalette::Link)
              : isDefault           ? option.palette.color(QPalette::Highlight)
                                    : washOf(option, 40));
    if (option.state & (QStyle::State_Sunken | QStyle::State_On))
        drawPlate(painter, rect, washOf(option, 36));
    else if (isEnabled && option.state & QStyle::State_MouseOver)
        drawPlate(painter, rect, washOf(option, 18));
}

void drawDockSeam(QPainter &painter, const QStyleOption &option)
{
    const QRect &rect = option.rect;
    if (option.state & QStyle::State_MouseOver)
        painter.fillRect(rect, option.palette.highlight());
    else
        painter.fillRect(rect.width() > rect.height() ? rect.adjusted(0, 1, 0, -1)
                                                      : rect.adjusted(1, 0, -1, 0),
                         washOf(option, 30));
}

void drawFlatTab(QPainter &painter, const QStyleOption &option)
{
    const QRect &rect = option.rect;
    if (option.state & QStyle::State_MouseOver)
        painter.fillRect(rect, washOf(option, 14));
    if (option.state & QStyle::State_Selected)
        painter.fillRect(rect.x() + 6, rect.bottom() - 1, rect.width() - 12, 2, option.palette.link());
}

} // namespace

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *data) const
{
    if (hint == SH_Slider_AbsoluteSetButtons)
        return Qt::LeftButton;
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_TabBarTabVSpace:
        return 9;
    case PM_DockWidgetSeparatorExtent:
        return 3;
    case PM_ToolBarExtensionExtent:
        return 20;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

// Qt's mark for the buttons that a toolbar has no room for is black in any theme.
QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const
{
    return which == SP_ToolBarHorizontalExtensionButton || which == SP_ToolBarVerticalExtensionButton
               ? icon("more")
               : QProxyStyle::standardIcon(which, option, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                  const QWidget *widget) const
{
    constexpr int labelPadding = 10;
    QSize padded = contents;
    if (const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        type == CT_PushButton && button && !button->text.isEmpty())
        padded.rwidth() += labelPadding;
    else if (isWordedMenuButton(qstyleoption_cast<const QStyleOptionToolButton *>(option)))
        padded.rwidth() += menuArrowSide;
    return QProxyStyle::sizeFromContents(type, option, padded, widget);
}

// A scroll bar has no arrows.
QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    // Laid out as a longer bar, whose arrows lie beyond its ends.
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint beyond = bar->orientation == Qt::Horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
    QStyleOptionSlider longer = *bar;
    longer.rect.setBottomRight(bar->rect.bottomRight() + 2 * beyond);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-beyond);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        drawFlatButton(*painter, *option);
        return;
    case PE_IndicatorTabClose:
        if (option->state & State_MouseOver)
            drawPlate(*painter, option->rect, washOf(*option, 36));
        icon("clear").paint(painter, alignedRect(option->direction, Qt::AlignCenter, {14, 14}, option->rect));
        return;
    case PE_FrameTabBarBase:
        return;
    case PE_IndicatorDockWidgetResizeHandle:
        drawDockSeam(*painter, *option);
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
        return;
    // Fusion outlines these in a darker shade of the window, which a dark window does not have.
    painter->save();
    painter->setPen(
        option->palette.color(showsKeyboard(*option) ? QPalette::Link : QPalette::PlaceholderText));
    painter->setRenderHint(QPainter::Antialiasing);
    if (element == PE_IndicatorRadioButton)
        painter->drawEllipse(QRectF(option->rect).adjusted(1, 1, -1, -1));
    else
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
    painter->restore();
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const bool isSelected = option->state & State_Selected;
    if (element == CE_TabBarTabShape) {
        drawFlatTab(*painter, *option);
    } else if (element == CE_PushButtonLabel && button && !button->icon.isNull() && !button->text.isEmpty()) {
        QStyleOptionButton spaced = *button; // Fusion lets the text touch the icon.
        spaced.text.prepend(' ');
        QProxyStyle::drawControl(element, &spaced, painter, widget);
    } else if (element == CE_MenuBarItem && item) {
        painter->fillRect(item->rect, item->palette.window());
        if (isSelected)
            drawPlate(*painter, item->rect, washOf(*item, 36));
        drawItemText(painter, item->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->palette,
                     item->state & State_Enabled, item->text, QPalette::WindowText);
    } else if (element == CE_MenuItem && item && isSelected && !item->icon.isNull()) {
        QStyleOptionMenuItem lit = *item; // Its icon takes the colour of its text.
        const int side = pixelMetric(PM_SmallIconSize, option, widget);
        lit.icon = item->icon.pixmap({side, side}, painter->device()->devicePixelRatioF(), QIcon::Selected);
        QProxyStyle::drawControl(element, &lit, painter, widget);
    } else if (element != CE_ToolBar && element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    if (const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
        isWordedMenuButton(button)) { // Its arrow is in line with its text, not in the corner.
        QStyleOptionToolButton part = *button;
        part.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &part, painter, widget);
        part.rect = QRect(0, 0, menuArrowSide, menuArrowSide);
        part.rect.moveCenter({button->rect.right() - menuArrowSide, button->rect.center().y() + 1});
        drawPrimitive(PE_IndicatorArrowDown, &part, painter, widget);
        return;
    }
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(option->rect, option->palette.window());
    drawPlate(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
              washOf(*option, option->state & (State_MouseOver | State_Sunken) ? 140 : 75));
}
