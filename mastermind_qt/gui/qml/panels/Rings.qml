import QtQuick
import Mastermind.Figures
import "../controls"

Row {
    id: root

    required property RatingView view
    property int size: Theme.px(78)
    property bool remarks: true

    Ring {
        objectName: "skill"
        width: root.view.hasLuck ? root.width / 2 : root.width
        size: root.size
        value: root.view.skill
        title: root.view.skillTitle
        remark: root.remarks ? root.view.skillRemark : ""
        ink: Theme.good
    }

    Ring {
        objectName: "luck"
        visible: root.view.hasLuck
        width: root.width / 2
        size: root.size
        value: root.view.luck
        title: root.view.luckTitle
        remark: root.remarks ? root.view.luckRemark : ""
        ink: Theme.orange
    }
}
