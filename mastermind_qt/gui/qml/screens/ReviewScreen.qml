pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Review
import "../board"
import "../controls"
import "../panels"
import "../review"

Page {
    id: root

    required property ReviewView view

    header: view.header
    Keys.onPressed: event => {
        event.accepted = view.press(event.key, event.text, event.nativeScanCode, event.modifiers);
        if (event.accepted)
            keyboard.forceActiveFocus();
    }

    Card {
        id: tries
        width: Math.round(parent.width * 0.45)
        height: parent.height

        ListView {
            id: rows
            objectName: "rows"
            x: Theme.px(10)
            y: x
            width: parent.width - 2 * x
            height: foot.y - y - Theme.px(8)
            clip: true
            interactive: contentHeight > height
            boundsBehavior: Flickable.StopAtBounds
            keyNavigationEnabled: false
            highlightMoveDuration: 0
            currentIndex: root.view.row
            model: root.view.rows
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Tries")

            delegate: GradedRow {
                width: rows.width
                height: Math.max(Theme.px(42), Math.min(Theme.px(58), Math.floor(rows.height / rows.count)))
                holes: root.view.holes
                digits: root.view.digits
                chosen: index === root.view.row
                onClicked: root.view.choose(index)
            }
        }

        Scroller {
            x: parent.width - Theme.px(7)
            view: rows
        }

        Column {
            id: foot
            x: Theme.px(16)
            y: parent.height - height - Theme.px(12)
            width: parent.width - 2 * x
            spacing: Theme.px(10)

            Rings {
                width: parent.width
                size: Theme.px(tries.height < Theme.px(500) ? 52 : 68)
                view: root.view.rating
            }

            Paragraph {
                objectName: "details"
                text: root.view.details
                size: 12
            }

            Legend {
                width: parent.width
                visible: root.view.details === ""
                meanings: root.view.legend
            }
        }
    }

    RowStudy {
        x: tries.width + root.gap
        width: parent.width - x
        height: parent.height
        view: root.view.study
        holes: root.view.holes
        digits: root.view.digits
        ghost: dragged
    }

    DragGhost {
        id: dragged
        digits: root.view.digits
    }
}
