pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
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

    RowLayout {
        id: page
        anchors.fill: parent
        spacing: root.gap

        Card {
            id: tries
            Layout.preferredWidth: Math.round(page.width * 0.45)
            Layout.fillHeight: true

            ListView {
                id: rows
                objectName: "rows"
                anchors { left: parent.left; right: parent.right; top: parent.top; bottom: foot.top; margins: Theme.px(10); bottomMargin: Theme.px(8) }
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
                view: rows
                gap: Theme.px(3)
            }

            Column {
                id: foot
                anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: Theme.px(16); bottomMargin: Theme.px(12) }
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
                    visible: root.view.details === ""
                    leftPadding: 0
                    meanings: root.view.legend
                }
            }
        }

        RowStudy {
            Layout.fillWidth: true
            Layout.fillHeight: true
            view: root.view.study
            holes: root.view.holes
            digits: root.view.digits
            ghost: dragged
        }
    }

    DragGhost {
        id: dragged
        digits: root.view.digits
    }
}
